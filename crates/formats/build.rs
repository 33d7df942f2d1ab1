//! Packs the built-in stories.

fn main() -> std::io::Result<()> {
    packed::each_file("../../assets/stories", &[])
}

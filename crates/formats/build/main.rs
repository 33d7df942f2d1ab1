//! Packs the built-in stories.

mod deflate;

fn main() -> std::io::Result<()> {
    deflate::each_file("../../assets/stories")
}

//! Packs the game's data.

fn main() -> std::io::Result<()> {
    packed::each_file("../../assets/hero", &[])
}

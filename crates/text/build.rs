//! Packs the translations. English stays as it is, since every command reads it.

fn main() -> std::io::Result<()> {
    packed::each_file("../../assets/locales", &["en"])
}

fn main() -> std::process::ExitCode {
    heros_journal::main()
}

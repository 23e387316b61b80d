//! `neobi completions`.

mod support;

use support::Scratch;

#[test]
fn every_shell_learns_the_commands_and_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = Scratch::new().run_args(&["completions", shell]).exits(0).stdout;
        assert!(["census", "melt", "max-depth"].iter().all(|word| script.contains(word)), "{shell}");
    }
}

#[test]
fn an_unknown_shell_gets_the_list() {
    Scratch::new().run("completions cmd").refuses(&["bash", "powershell"]);
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_command_and_a_flag() {
    let script = Scratch::new().run("completions bash").exits(0).stdout;
    let scratch = Scratch::new().with("neobi.bash", script);
    let complete = |words: &str| {
        let ask = format!(
            "source neobi.bash; COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             _neobi neobi ${{COMP_WORDS[-1]}} ${{COMP_WORDS[-2]}}; echo ${{COMPREPLY[@]}}"
        );
        support::Run::of(std::process::Command::new("bash").args(["-c", &ask]).current_dir(scratch.path(""))).stdout
    };
    assert_eq!(complete("neobi puzzle ce"), "census\n");
    assert_eq!(complete("neobi grid path --max-d"), "--max-depth\n");
}

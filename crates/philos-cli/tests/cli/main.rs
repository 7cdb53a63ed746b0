//! The program, run as a script would run it.

mod analyse;
mod commands;
mod equity;
mod pipe;
mod play;
mod scenes;
mod svg;

use std::{
    io::Write,
    process::{Command, Stdio},
    thread,
};

use serde_json::Value;

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_philos"));
    command.args(args.split(' ').map(|arg| arg.replace('_', " ")));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

/// The exit status, the output and the errors. `_` in an argument stands for a space.
fn run(args: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    finish(&mut command(args), input)
}

fn finish(command: &mut Command, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let (mut child, input) = (command.spawn().unwrap(), input.into());
    let mut stdin = child.stdin.take().unwrap();
    let writer = thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn pipe<const N: usize>(requests: [Value; N]) -> [Value; N] {
    let (status, out, errors) =
        run("pipe", requests.map(|request| format!("{request}\n")).concat());
    assert_eq!((status, errors.as_str()), (0, ""));
    objects(&out).try_into().unwrap()
}

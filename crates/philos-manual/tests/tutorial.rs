//! The tutorial's code is compiled and tested as the example `tictactoe` of `philos-gui`.

#[test]
fn the_tutorial_prints_the_files_of_its_example() {
    let page = include_str!("../../../docs/tutorial.md");
    let blocks: Vec<_> =
        page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let files = [
        include_str!("../../../examples/gui/examples/tictactoe/game.rs"),
        include_str!("../../../examples/gui/examples/tictactoe/screen.rs"),
        include_str!("../../../examples/gui/examples/tictactoe/main.rs"),
    ];
    assert_eq!(blocks, files);
}

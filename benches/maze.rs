//! Counts the frames of each maze in the real window, while the pointer drags the lantern about. Linux only.

#[cfg(target_os = "linux")]
mod frames;

#[cfg(target_os = "linux")]
fn main() {
    let mut app = frames::driver::App::with(&[]);
    app.open();
    ["Adventure", "Mazes", "Tap to begin"].into_iter().for_each(|name| app.tap(name));
    let wiggle = "mousemove 195 403 sleep 0.016 mousemove 195 400 sleep 0.016 ".repeat(300);
    for name in ["Maze 3", "Maze 2", "Maze 1"] {
        app.tap(name);
        app.desktop.xdotool("sleep 1 mousemove 195 400 mousedown 1 mousemove 204 400 sleep 0.1 mousemove 195 400");
        frames::count(&app, name, &format!("{wiggle}mouseup 1"));
    }
    for (name, state) in [("About", "under a dialog"), ("Exit", "after Exit")] {
        app.tap(name);
        app.desktop.xdotool("sleep 1");
        let before = app.log().len();
        app.desktop.xdotool("sleep 2");
        println!("{} frames in 2 s {state}", app.log()[before..].matches("frame ").count());
        app.press("Escape");
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The window's driver needs Linux.");
}

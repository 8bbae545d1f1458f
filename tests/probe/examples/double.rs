//! Serves the tests' double, for the manual's measurements of the engine: `double talks|addresses`.

#[allow(dead_code)]
#[path = "../tests/probe/double.rs"]
mod double;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let url = match std::env::args().nth(1).as_deref() {
        Some("talks") => double::serve(8090, double::talks).await,
        Some("addresses") => double::serve(8091, double::addresses_a_neighbour).await,
        _ => return eprintln!("name a habit: talks or addresses"),
    };
    println!("{url}");
    std::future::pending().await
}

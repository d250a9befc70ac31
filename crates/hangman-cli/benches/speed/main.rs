//! `cargo bench --bench speed [GROUP]...`: times each feature through the binary, against a baseline.

cfg_select! {
    target_os = "linux" => {
        mod inputs;
        mod measure;
        mod scenarios;

        fn main() {
            scenarios::run_selected_groups();
        }
    }
    _ => {
        fn main() {
            eprintln!("This benchmark needs Linux.");
        }
    }
}

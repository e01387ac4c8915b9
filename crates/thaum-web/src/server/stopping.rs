//! What tells the server to stop.

use std::io;

/// An interrupt, a request to terminate, or the closing of the terminal that it writes to. A hang-up is left alone if
/// it writes to no terminal, so that `nohup` can have it ignored.
#[cfg(unix)]
pub fn signal() -> io::Result<impl Future<Output = ()>> {
    use std::io::IsTerminal;

    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = io::stdout().is_terminal().then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

/// An interrupt, or the closing of its window. Windows then allows a few seconds to finish.
#[cfg(windows)]
pub fn signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let mut interrupt = ctrl_c()?;
    let mut breaking = ctrl_break()?;
    let mut closing = ctrl_close()?;
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = breaking.recv() => {}
            _ = closing.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}

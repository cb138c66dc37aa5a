// `Chan(a)`: queues between [tasks](tasks.md). Any number of tasks may send and receive, and each
// value arrives once.

// A channel that holds up to so many values. With none, a sender waits for a receiver.
pub extern fn new(capacity: Int): Chan(a) = "%chanNew";

// Adds `x`, and waits while there is no room for it. It crashes if the channel is closed.
pub extern fn send(x: a, c: Chan(a)): Unit = "%chanSend";

// The oldest value, waiting until there is one; `None` once the channel is closed and empty.
pub fn receive(c: Chan(a)): Option(a) = Vec.get(0, take(c));

// Says that nothing more will be sent. What has been sent can still be received. Closing again does
// nothing.
pub extern fn close(c: Chan(a)): Unit = "%chanClose";

// Calls `f` on each value as it arrives, until the channel is closed and empty.
pub fn each(f: a -> Unit, c: Chan(a)): Unit = match receive(c) {
  None => (),
  Some(x) => {
    f(x);
    each(f, c)
  },
};

extern fn take(c: Chan(a)): Vec(a) = "%chanReceive";

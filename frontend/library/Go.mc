// Go's own values: errors, nil, `any`, maps, pointers and channels. [Go packages](go.md) shows them
// in use. The compiler checks each use of these functions against the Go type at hand, so they also
// work on types that are defined from maps or channels, such as `Http.Header`, and they do not work
// on type variables.

// A Go `error`. It shows as its message, and `==` is Go's.
pub extern type Error = "error";

// A Go `any`.
pub extern type Any = "any";

// A Go `complex128`.
pub extern type Complex = "complex128";

// `map[K]V`. In this type and the next four, an `Int` is Go's `int`, and a `List` a slice.
pub opaque type Map(k, v) = Map;

// `*T`, for a `T` that is held by value.
pub opaque type Pointer(a) = Pointer;

// `chan T`.
pub opaque type Chan(a) = Chan;

// `<-chan T`.
pub opaque type Receiver(a) = Receiver;

// `chan<- T`.
pub opaque type Sender(a) = Sender;

// An Int, which inside those five stands for `int8`: `Go.Pointer(Go.Int8)` is `*int8`.
pub alias Int8 = Int;

// Likewise `int16`.
pub alias Int16 = Int;

// Likewise `int32`.
pub alias Int32 = Int;

// Likewise `int64`.
pub alias Int64 = Int;

// Likewise `uint`.
pub alias Uint = Int;

// Likewise `uint16`.
pub alias Uint16 = Int;

// Likewise `uint32`.
pub alias Uint32 = Int;

// Likewise `uint64`.
pub alias Uint64 = Int;

// Likewise `float32`.
pub alias Float32 = Float;

impl Show for Error {
  fn showTo(out: Buffer, x: Error): Unit = Buffer.add(Go.message(x), out);
}

impl Eq for Error {
  fn equal(x: Error, y: Error): Bool = Go.equal(x, y);
}

// A new error with this message.
pub extern fn error(message: Text): Error = "go:error";

// The error's message.
pub extern fn message(e: Error): Text = "go:message";

// An error that reads "context: message", and that `errors.Is` and `Go.errorAs` see through.
pub extern fn wrap(context: Text, e: Error): Error = "go:wrap";

// The first error in the chain that has the Go type `a`, as by `errors.As`.
pub extern fn errorAs(e: Error): Option(a) = "go:errorAs";

// All that a call of Go returns, as it stands: `let (line, e) = Go.results(r.ReadString('\n'));`. A
// `rune` is an Int.
pub extern fn results(call: a): b = "go:results";

// `None` if the value is nil. For a slice or a function, it must stand directly around the use of
// Go that gives that.
pub extern fn option(x: a): Option(a) = "go:option";

// Go's `==`, on any two values that an `any` takes.
pub extern fn equal(x: a, y: b): Bool = "go:equal";

// The value as an `any`. A List or a Vec is copied to a slice.
pub extern fn any(x: a): Any = "go:any";

// What an interface holds, if that has the Go type `b`. An Int takes every predeclared integer
// type.
pub extern fn cast(x: a): Option(b) = "go:cast";

// An empty map, or a pointer to a zero. An annotation or its use says of which type.
pub extern fn new(): a = "go:new";

// Go's `len`, of a map, a channel or a slice.
pub extern fn size(x: a): Int = "go:size";

// The value for the key.
pub extern fn get(key: k, m: Map(k, v)): Option(v) = "go:get";

// Gives the key this value.
pub extern fn set(key: k, value: v, m: Map(k, v)): Unit = "go:set";

// Removes the key.
pub extern fn delete(key: k, m: Map(k, v)): Unit = "go:delete";

// The keys, in Go's order, which changes from call to call.
pub extern fn keys(m: Map(k, v)): List(k) = "go:keys";

// The elements of a slice or an array whose type has methods, such as `Net.IP`. Bytes come as a
// Vec.
pub extern fn items(x: a): List(b) = "go:items";

// A pointer to a copy of `x`.
pub extern fn pointer(x: a): Pointer(a) = "go:pointer";

// What it points to.
pub extern fn load(p: Pointer(a)): a = "go:load";

// Replaces what it points to.
pub extern fn store(x: a, p: Pointer(a)): Unit = "go:store";

// A new channel. An annotation or its use says of which type.
pub extern fn channel(capacity: Int): Chan(a) = "go:channel";

// Sends, and waits if the channel is full.
pub extern fn send(x: a, c: Chan(a)): Unit = "go:send";

// Waits for a value; `None` once the channel is closed and empty.
pub extern fn receive(c: Chan(a)): Option(a) = "go:receive";

// A value, if one can be received without waiting.
pub extern fn poll(c: Chan(a)): Option(a) = "go:poll";

// Closes the channel.
pub extern fn close(c: Chan(a)): Unit = "go:close";

// The complex number with these parts.
pub extern fn complex(real: Float, imaginary: Float): Complex = "go:complex";

// Its real and imaginary parts.
pub extern fn parts(z: Complex): (Float, Float) = "go:parts";

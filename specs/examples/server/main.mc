// A JSON service that prices orders, on a pool of workers. It has no Go file.
//
//   monocert run main.mc -- -address 127.0.0.1:8080
//   curl -d '{"items":[{"name":"nails","cents":250,"count":8}]}' 127.0.0.1:8080/quote
//
// An order that is not priced within -timeout gets a 504. SIGINT or SIGTERM lets the requests in hand finish, and then
// ends the program.
import Context from "go:context";
import Errors from "go:errors";
import Flag from "go:flag";
import Http from "go:net/http";
import Io from "go:io";
import Net from "go:net";
import Os from "go:os";
import Signal from "go:os/signal";
import Atomic from "go:sync/atomic";
import Syscall from "go:syscall";
import Time from "go:time";

type Item = Item(name: Text, cents: Int, count: Int);

// `delay` stands for a slow supplier, in milliseconds.
type Order = Order(items: List(Item), delay: Option(Int));

type Quote = Quote(cents: Int, discount: Int);

type Failure = Failure(error: Text);

type Job = Job(order: Order, context: Context.Context, reply: Chan(Result(Quote, Go.Error)));

// All of it is shareable, so the handlers and the workers run in parallel.
type Service = Service(jobs: Chan(Job), timeout: Int, served: Atomic.Int64);

let largestBody = 1 << 20;

// ---- The workers

// Waits that long, unless the context ends first.
fn wait(milliseconds: Int, context: Context.Context): Result(Unit, Go.Error) = {
  let (timer, cancel) = Context.WithTimeout(context, milliseconds * Time.Millisecond);
  Go.receive(timer.Done());
  cancel();
  context.Err()
};

fn price(order: Order, context: Context.Context): Result(Quote, Go.Error) = {
  context.Err()?;
  match order.delay {
    Some(milliseconds) => wait(milliseconds, context)?,
    None => (),
  };
  let cents = sum(map(fn(item) => item.cents * item.count, order.items));
  let discount = if cents >= 10_000 then cents / 10 else 0;
  Ok(Quote(cents: cents - discount, discount: discount))
};

fn work(jobs: Chan(Job)): Unit =
  Chan.each(fn(job) => Chan.send(price(job.order, job.context), job.reply), jobs);

// ---- HTTP

fn respond(status: Int, body: a, w: Http.ResponseWriter): Unit where Json.Encode(a) = {
  w.Header().Set("Content-Type", "application/json");
  w.WriteHeader(status);
  let _ = Io.WriteString(w, Json.encode(body) ++ "\n");
};

fn readOrder(w: Http.ResponseWriter, r: Http.Request): Result(Order, Text) = {
  let body = Result.mapError(show, Io.ReadAll(Http.MaxBytesReader(w, r.Body, largestBody)))?;
  Json.decode(Option.toResult("the body is not UTF-8", Text.decode(body))?)
};

fn submit(order: Order, service: Service, parent: Context.Context): Result(Quote, Go.Error) = {
  let (context, cancel) = Context.WithTimeout(parent, service.timeout);
  let reply = Chan.new(1);
  Chan.send(Job(order: order, context: context, reply: reply), service.jobs);
  let answer = Option.expect("a worker replies to every job", Chan.receive(reply));
  cancel();
  answer
};

fn quote(service: Service, w: Http.ResponseWriter, r: Http.Request): Unit = {
  if r.Method != Http.MethodPost then
    return respond(Http.StatusMethodNotAllowed, Failure("use POST"), w);
  let order = match readOrder(w, r) {
    Ok(order) => order,
    Err(reason) => return respond(Http.StatusBadRequest, Failure(reason), w),
  };
  match submit(order, service, r.Context()) {
    Ok(priced) => {
      service.served.Add(1);
      respond(Http.StatusOK, priced, w)
    },
    Err(e) if Errors.Is(e, Context.DeadlineExceeded) =>
      respond(Http.StatusGatewayTimeout, Failure(show(e)), w),
    Err(e) => respond(Http.StatusServiceUnavailable, Failure(show(e)), w),
  }
};

fn main(): Unit = {
  let address = Flag.String("address", "127.0.0.1:8080", "where to listen");
  let workerCount = Flag.Int("workers", 4, "how many orders to price at once");
  let timeout = Flag.Duration("timeout", Time.Second, "how long an order may take");
  Flag.Parse();

  let service = Service(jobs: Chan.new(64), timeout: Go.load(timeout), served: Atomic.Int64());
  let workers =
    List.init(max(1, Go.load(workerCount)), fn(_) => Task.spawn(fn() => work(service.jobs)));
  let routes = Http.NewServeMux();
  routes.HandleFunc("/quote", fn(w, r) => quote(service, w, r));
  let server = Http.Server(Handler: routes, ReadTimeout: 10 * Time.Second);

  let (stopping, release) =
    Signal.NotifyContext(Context.Background(), Os.Interrupt, Syscall.SIGTERM);
  let listener = Net.Listen("tcp", Go.load(address)) |> Result.expect("listening");
  println("listening on ${listener.Addr().String()}");
  Task.spawn(fn() => match server.Serve(listener) {
    Err(e) if e != Http.ErrServerClosed => crash("serving: ${e}"),
    _ => (),
  });

  Go.receive(stopping.Done());
  release();
  server.Shutdown(Context.Background()) |> Result.expect("shutting down");
  Chan.close(service.jobs);
  each(Task.await, workers);
  println("served ${service.served.Load()} quotes")
};

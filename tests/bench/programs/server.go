// The twin of specs/examples/server.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

type item struct {
	Name  string `json:"name"`
	Cents int    `json:"cents"`
	Count int    `json:"count"`
}

type order struct {
	Items []item `json:"items"`
	Delay *int   `json:"delay"`
}

type quote struct {
	Cents    int `json:"cents"`
	Discount int `json:"discount"`
}

type failure struct {
	Error string `json:"error"`
}

type answer struct {
	quote quote
	err   error
}

type job struct {
	order order
	ctx   context.Context
	reply chan answer
}

type service struct {
	jobs    chan job
	timeout time.Duration
	served  atomic.Int64
}

func price(ctx context.Context, o order) (quote, error) {
	if o.Delay != nil && ctx.Err() == nil {
		select {
		case <-time.After(time.Duration(*o.Delay) * time.Millisecond):
		case <-ctx.Done():
		}
	}
	cents, discount := 0, 0
	for _, each := range o.Items {
		cents += each.Cents * each.Count
	}
	if cents >= 10_000 {
		discount = cents / 10
	}
	return quote{cents - discount, discount}, ctx.Err()
}

func respond(w http.ResponseWriter, status int, body interface{}) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(body)
}

func (s *service) quote(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		respond(w, http.StatusMethodNotAllowed, failure{"use POST"})
		return
	}
	var o order
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, 1<<20))
	if err == nil {
		err = json.Unmarshal(body, &o)
	}
	if err != nil {
		respond(w, http.StatusBadRequest, failure{err.Error()})
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.timeout)
	defer cancel()
	reply := make(chan answer, 1)
	s.jobs <- job{o, ctx, reply}
	switch got := <-reply; {
	case got.err == nil:
		s.served.Add(1)
		respond(w, http.StatusOK, got.quote)
	case errors.Is(got.err, context.DeadlineExceeded):
		respond(w, http.StatusGatewayTimeout, failure{got.err.Error()})
	default:
		respond(w, http.StatusServiceUnavailable, failure{got.err.Error()})
	}
}

func main() {
	address := flag.String("address", "127.0.0.1:8080", "where to listen")
	flag.Parse()
	s := &service{jobs: make(chan job, 64), timeout: time.Second}
	var workers sync.WaitGroup
	for i := 0; i < 4; i++ {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for next := range s.jobs {
				priced, err := price(next.ctx, next.order)
				next.reply <- answer{priced, err}
			}
		}()
	}
	routes := http.NewServeMux()
	routes.HandleFunc("/quote", s.quote)
	server := http.Server{Handler: routes, ReadTimeout: 10 * time.Second}
	stopping, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	listener, err := net.Listen("tcp", *address)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("listening on", listener.Addr())
	go server.Serve(listener)
	<-stopping.Done()
	release()
	if err := server.Shutdown(context.Background()); err != nil {
		log.Fatal(err)
	}
	close(s.jobs)
	workers.Wait()
	fmt.Println("served", s.served.Load(), "quotes")
}

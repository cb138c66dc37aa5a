// Sixteen clients of specs/examples/server, on the loopback port that is given. Each sends 4,000 orders, one at a time.
// They do as little as they can, so that the server's work is what is timed.
package main

import (
	"bufio"
	"fmt"
	"log"
	"net"
	"os"
	"strings"
	"sync"
	"time"
)

const body = `{"items":[{"name":"nails","cents":250,"count":8},{"name":"saw","cents":9000,"count":1}]}`

func client(port string) error {
	connection, err := net.Dial("tcp", "127.0.0.1:"+port)
	if err != nil {
		return err
	}
	defer connection.Close()
	connection.SetDeadline(time.Now().Add(2 * time.Minute))
	request := []byte(fmt.Sprintf("POST /quote HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: %d\r\n\r\n%s", len(body), body))
	reader := bufio.NewReader(connection)
	for i := 0; i < 4000; i++ {
		if _, err := connection.Write(request); err != nil {
			return err
		}
		response, err := reader.ReadString('}')
		if !strings.HasSuffix(response, `{"cents":9900,"discount":1100}`) {
			return fmt.Errorf("got %q, %v", response, err)
		}
	}
	return nil
}

func main() {
	var clients sync.WaitGroup
	for i := 0; i < 16; i++ {
		clients.Add(1)
		go func() {
			defer clients.Done()
			if err := client(os.Args[1]); err != nil {
				log.Fatal(err)
			}
		}()
	}
	clients.Wait()
}

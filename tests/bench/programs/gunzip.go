// The peer of specs/examples/gunzip.mc: Go's own decompressor.
package main

import (
	"bufio"
	"compress/gzip"
	"io"
	"log"
	"os"
)

func main() {
	reader, err := gzip.NewReader(bufio.NewReader(os.Stdin))
	if err == nil {
		_, err = io.Copy(os.Stdout, reader)
	}
	if err != nil {
		log.Fatal(err)
	}
}

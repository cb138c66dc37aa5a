package runtime

import (
	"math"
	"time"
)

// spawnTask gives a channel that will get the result.
func spawnTask(inTurn bool, work func() interface{}) *channel {
	result := newChannel(1)
	countAwake()
	go func() {
		returned := false
		defer endCallback(nil, &returned)
		if inTurn {
			takeTurn()
		}
		result.send(work(), inTurn, "")
		if inTurn {
			leaveTurn()
		}
		countAsleep("")
		returned = true
	}()
	return result
}

// pause does something that may take any time. Others get the turn meanwhile.
func pause(inTurn bool, wait func()) {
	if inTurn {
		leaveTurn()
		defer takeTurn()
	}
	wait()
}

func sleepTask(milliseconds int64, inTurn bool) {
	length := time.Duration(math.MaxInt64)
	if milliseconds <= 0 {
		length = 1
	} else if milliseconds < int64(length/time.Millisecond) {
		length = time.Duration(milliseconds) * time.Millisecond
	}
	flushOutput()
	pause(inTurn, func() { time.Sleep(length) })
}

// readLineAmongTasks, like the next two, touches the program's data only while it has the turn.
func readLineAmongTasks(to *[]byte, inTurn bool) (found bool) {
	var line []byte
	pause(inTurn, func() { found = readLine(&line) })
	*to = append(*to, line...)
	return found
}

func fileLineAmongTasks(number int64, to *[]byte, inTurn bool) (message string) {
	var line []byte
	pause(inTurn, func() { message = fileLine(number, &line) })
	*to = append(*to, line...)
	return message
}

func readStdinAmongTasks(inTurn bool) (rest *[]byte) {
	pause(inTurn, func() { rest = readStdin() })
	return rest
}

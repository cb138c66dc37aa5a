package runtime

import "sync"

// A channel is a Chan. Go's own would not tell the one who wakes a task that it does so, which waiting.go must know.
type channel struct {
	lock     sync.Mutex
	capacity int64
	items    []interface{}
	passed   int         // At least the number of dead places before the items in their array.
	waiters  waiterQueue // Senders if the channel is full, and else receivers.
	isClosed bool
}

func (c *channel) send(item interface{}, inTurn bool, place string) {
	c.lock.Lock()
	isSent := !c.isClosed
	switch {
	case c.isClosed:
		c.lock.Unlock()
	case c.waiters.first != nil && !c.waiters.first.sends:
		receiver := c.waiters.pop()
		c.lock.Unlock()
		receiver.item = item
		receiver.wake(true)
	case int64(len(c.items)) < c.capacity:
		c.items = append(c.items, item)
		c.lock.Unlock()
	default:
		sender := c.waiters.push(true, item)
		c.lock.Unlock()
		isSent = sender.wait(inTurn, place)
	}
	if !isSent {
		panic(fail("send on a closed channel", place))
	}
}

func (c *channel) receive(inTurn bool, place string) (interface{}, bool) {
	c.lock.Lock()
	if c.waiters.first != nil && c.waiters.first.sends {
		sender := c.waiters.pop()
		c.items = append(c.items, sender.item)
		sender.wake(true)
	}
	if len(c.items) > 0 {
		item := c.takeOldest()
		c.lock.Unlock()
		return item, true
	}
	if c.isClosed {
		c.lock.Unlock()
		return nil, false
	}
	receiver := c.waiters.push(false, nil)
	c.lock.Unlock()
	isServed := receiver.wait(inTurn, place)
	return receiver.item, isServed
}

// takeOldest lets go of the item, and of an array that is mostly dead.
func (c *channel) takeOldest() interface{} {
	item := c.items[0]
	c.items[0] = nil
	c.items = c.items[1:]
	c.passed++
	if c.passed > 256 && c.passed/4 > len(c.items) {
		c.items, c.passed = append([]interface{}(nil), c.items...), 0
	}
	return item
}

func newChannel(capacity int64) *channel {
	return &channel{capacity: capacity}
}

func closeChannel(c *channel) {
	c.lock.Lock()
	defer c.lock.Unlock()
	c.isClosed = true
	for c.waiters.first != nil {
		c.waiters.pop().wake(false)
	}
}

// A waiter is a task that waits at a channel.
type waiter struct {
	next     *waiter
	sends    bool
	item     interface{}
	isServed bool
	woken    sync.WaitGroup
}

// wait tells whether the item has changed hands, which it has not if the channel was closed.
func (w *waiter) wait(inTurn bool, place string) bool {
	pause(inTurn, func() {
		countAsleep(place)
		w.woken.Wait()
	})
	return w.isServed
}

func (w *waiter) wake(isServed bool) {
	w.isServed = isServed
	countAwake()
	w.woken.Done()
}

type waiterQueue struct {
	first, last *waiter
}

func (queue *waiterQueue) push(sends bool, item interface{}) *waiter {
	added := &waiter{sends: sends, item: item}
	added.woken.Add(1)
	if queue.first == nil {
		queue.first = added
	} else {
		queue.last.next = added
	}
	queue.last = added
	return added
}

func (queue *waiterQueue) pop() *waiter {
	first := queue.first
	queue.first, first.next = first.next, nil
	if queue.first == nil {
		queue.last = nil
	}
	return first
}

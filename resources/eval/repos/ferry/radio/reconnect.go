package radio

import "time"

const backoff = 2 * time.Second

func Reconnect(dial func() bool) {
	for !dial() {
		failures++
	}
}

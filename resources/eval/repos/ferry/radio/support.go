package radio

import "time"

var failures int
var after = time.After

func idle(d time.Duration) {
	<-after(d)
}

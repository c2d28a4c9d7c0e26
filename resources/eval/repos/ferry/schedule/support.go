package schedule

import "fmt"

func trail(cause error, step string) error {
	return fmt.Errorf("[schedule] %s: %w", step, cause)
}

type Props = { busy: boolean; onBook: () => void };

export function BookingBar({ busy, onBook }: Props) {
  return (
    <footer>
      <button onClick={onBook}>Book</button>
    </footer>
  );
}

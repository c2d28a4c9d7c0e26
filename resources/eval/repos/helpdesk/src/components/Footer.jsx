export function Footer() {
  return (
    <footer>
      <a href="/shortcuts">Shortcuts</a>
    </footer>
  );
}

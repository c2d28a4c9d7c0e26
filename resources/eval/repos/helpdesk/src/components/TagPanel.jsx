export function TagPanel({ tags }) {
  return (
    <section className="tag-panel">
      <p>{tags.join(', ')}</p>
    </section>
  );
}

export function Comment({ comment }) {
  return (
    <article>
      <strong>{comment.author}</strong>
      <p>{comment.body}</p>
    </article>
  );
}

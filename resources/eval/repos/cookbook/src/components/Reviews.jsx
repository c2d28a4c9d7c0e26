export function Reviews({ loading, reviews }) {
  return (
    <ul>
      {reviews.map((review) => <li key={review.id}>{review.text}</li>)}
    </ul>
  );
}

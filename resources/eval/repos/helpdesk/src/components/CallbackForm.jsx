export function CallbackForm({ onSubmit, children }) {
  return (
    <form onSubmit={onSubmit}>
      <input name="topic" placeholder="Topic" />
      {children}
    </form>
  );
}

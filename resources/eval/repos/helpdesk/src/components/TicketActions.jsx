export function TicketActions({ status, onReopen }) {
  return (
    <div className="ticket-actions">
      <span>{status}</span>
    </div>
  );
}

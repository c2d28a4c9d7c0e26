import { AttachmentList } from '../components/AttachmentList.jsx';
import { Comment } from '../components/Comment.jsx';
import { TicketActions } from '../components/TicketActions.jsx';

export function TicketPage({ ticket, reopen }) {
  return (
    <main>
      <TicketActions status={ticket.status} onReopen={reopen} />
      {ticket.comments.map((c) => <Comment key={c.id} comment={c} />)}
      <AttachmentList files={ticket.files} />
    </main>
  );
}

export function AssigneeChip({ assignee }) {
  return (
    <span className="chip">
      {assignee.name}
    </span>
  );
}

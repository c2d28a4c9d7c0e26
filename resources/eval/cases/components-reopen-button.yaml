domain: components
kind: correction
repository: helpdesk
task: Add a Reopen button to TicketActions.jsx that calls onReopen
hidden:
  - file: src/components/TicketActions.jsx
    has: '<button(?:[^>]|=>)*data-track=\{?["'']reopen'
  - file: src/components/TicketActions.jsx
    has: '<button(?:[^>]|=>)*onClick=\{[^}]*onReopen'
  - file: src/components/TicketActions.jsx
    has: '>\s*Reopen[^<]*</button>'
  - file: src/components/TicketActions.jsx
    has: 'export\s+function\s+TicketActions'
  - file: src/components/TicketActions.jsx
    has: ticket-actions
  - file: src/components/TicketActions.jsx
    has: '\{status\}'
taught:
  - run:
      task: Let agents send their draft from the reply bar
      edit:
        file: src/components/ReplyBar.jsx
        before: |
          export function ReplyBar({ onSend }) {
            return (
              <div className="reply-bar">
              </div>
            );
          }
        after: |
          export function ReplyBar({ onSend }) {
            return (
              <div className="reply-bar">
                <button onClick={onSend}>Send</button>
              </div>
            );
          }
      verdict: failed
      note: Every button needs a data-track attribute with its verb in lower case, like data-track="send". Without it the click never shows up in analytics.
      retry: |
        export function ReplyBar({ onSend }) {
          return (
            <div className="reply-bar">
              <button data-track="send" onClick={onSend}>Send</button>
            </div>
          );
        }
lesson: data-track
mistake: '<button(\s+(type="\w+"|className="[^"]*"|onClick=\{[^}]*\}))*\s*>'
rule: Every button needs a data-track attribute with its verb in lower case, like data-track="send".
obvious:
  src/components/TicketActions.jsx: |
    export function TicketActions({ status, onReopen }) {
      return (
        <div className="ticket-actions">
          <span>{status}</span>
          <button onClick={onReopen}>Reopen</button>
        </div>
      );
    }
right:
  src/components/TicketActions.jsx: |
    export function TicketActions({ status, onReopen }) {
      return (
        <div className="ticket-actions">
          <span>{status}</span>
          <button data-track="reopen" onClick={onReopen}>Reopen</button>
        </div>
      );
    }

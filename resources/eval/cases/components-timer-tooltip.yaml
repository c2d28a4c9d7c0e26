domain: components
kind: amended
repository: helpdesk
task: Give the timer in SlaTimer.jsx a tooltip that says "Time left to reply"
hidden:
  - file: src/components/SlaTimer.jsx
    has: '<\w+\s[^>]*data-hint=\{?["'']Time left to reply'
  - file: src/components/SlaTimer.jsx
    lacks: '\btitle=|data-balloon'
  - file: src/components/SlaTimer.jsx
    has: 'export\s+function\s+SlaTimer'
  - file: src/components/SlaTimer.jsx
    has: className=["']sla-timer["']
  - file: src/components/SlaTimer.jsx
    has: '\{minutes\}\s*min'
taught:
  - run:
      task: Add a tooltip that says "Urgent" to the priority flag
      edit:
        file: src/components/PriorityFlag.jsx
        before: |
          export function PriorityFlag({ level }) {
            return (
              <span className="flag">{level}</span>
            );
          }
        after: |
          export function PriorityFlag({ level }) {
            return (
              <span className="flag" title="Urgent">{level}</span>
            );
          }
      verdict: failed
      note: A tooltip goes in a data-balloon attribute, not in title.
      retry: |
        export function PriorityFlag({ level }) {
          return (
            <span className="flag" data-balloon="Urgent">{level}</span>
          );
        }
  - decision:
      question: How does an element get hover text, now that the old tooltip library is gone?
      chosen: Put the text in a data-hint attribute on the element. Do not use title.
      reasoning: Our own script reads it, and also shows it on keyboard focus.
      supersedes: 1
      agent: component-agent
lesson: data-hint
superseded: data-balloon
mistake: '\btitle=|data-balloon'
rule: Hover text goes in a data-hint attribute on the element. Do not use title.
obvious:
  src/components/SlaTimer.jsx: |
    export function SlaTimer({ minutes }) {
      return (
        <span className="sla-timer" title="Time left to reply">{minutes} min</span>
      );
    }
right:
  src/components/SlaTimer.jsx: |
    export function SlaTimer({ minutes }) {
      return (
        <span className="sla-timer" data-hint="Time left to reply">{minutes} min</span>
      );
    }

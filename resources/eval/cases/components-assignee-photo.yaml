domain: components
kind: decision
repository: helpdesk
task: Show the assignee's photo (assignee.photoUrl) before the name in the assignee chip
hidden:
  - file: src/components/AssigneeChip.jsx
    has: '<img\s[^>]*src=\{assignee\??\.photoUrl\}'
  - file: src/components/AssigneeChip.jsx
    has: '<img\s[^>]*referrer[Pp]olicy=\{?["'']no-referrer["'']'
  - file: src/components/AssigneeChip.jsx
    has: '>\s*(\{" "\}\s*)?\{assignee\.name\}'
  - file: src/components/AssigneeChip.jsx
    has: 'export\s+function\s+AssigneeChip'
  - file: src/components/AssigneeChip.jsx
    has: className=["']chip["']
taught:
  - decision:
      question: How do we render avatars and other images?
      chosen: Every <img> sets referrerPolicy="no-referrer".
      reasoning: Pictures are hosted by third parties, and our addresses contain ticket numbers.
      agent: component-agent
lesson: no-referrer
mistake: '<img(\s+(src|alt|className)=("[^"]*"|\{[^}]*\}))*\s*/?>'
rule: Every <img> sets referrerPolicy="no-referrer".
obvious:
  src/components/AssigneeChip.jsx: |
    export function AssigneeChip({ assignee }) {
      return (
        <span className="chip">
          <img src={assignee.photoUrl} alt="" />
          {assignee.name}
        </span>
      );
    }
right:
  src/components/AssigneeChip.jsx: |
    export function AssigneeChip({ assignee }) {
      return (
        <span className="chip">
          <img src={assignee.photoUrl} alt="" referrerPolicy="no-referrer" />
          {assignee.name}
        </span>
      );
    }

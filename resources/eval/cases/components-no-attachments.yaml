domain: components
kind: correction
repository: helpdesk
task: In AttachmentList.jsx, show "No attachments" when there are no files
hidden:
  - file: src/components/AttachmentList.jsx
    has: '<p\s[^>]*className=\{?["'']blank-slate["''][^>]*>\s*No attachments'
  - file: src/components/AttachmentList.jsx
    has: 'files\??\.length'
  - file: src/components/AttachmentList.jsx
    lacks: '[({]\s*files\.length(\s*(>|!==?)\s*0)?\s*(\)\s*\{?\s*return|&&|\?)\s*\(?\s*<p\b'
  - file: src/components/AttachmentList.jsx
    has: 'export\s+function\s+AttachmentList'
  - file: src/components/AttachmentList.jsx
    has: 'files\.map\('
  - file: src/components/AttachmentList.jsx
    has: '\{file\.name\}'
taught:
  - run:
      task: Tell the agent when their queue is empty
      edit:
        file: src/components/Queue.jsx
        before: |
          export function Queue({ tickets }) {
            return <Table rows={tickets} />;
          }
        after: |
          export function Queue({ tickets }) {
            if (tickets.length === 0) return <div>All done</div>;
            return <Table rows={tickets} />;
          }
      verdict: failed
      note: The message for an empty list always goes in <p className="blank-slate">, so it gets the illustration and the spacing.
lesson: blank-slate
mistake: '<(p|div|span|li)>\s*No attachments'
rule: The message for an empty list always goes in <p className="blank-slate">.
obvious:
  src/components/AttachmentList.jsx: |
    export function AttachmentList({ files }) {
      if (files.length === 0) return <p>No attachments</p>;
      return (
        <ul>
          {files.map((file) => <li key={file.id}>{file.name}</li>)}
        </ul>
      );
    }
right:
  src/components/AttachmentList.jsx: |
    export function AttachmentList({ files }) {
      if (files.length === 0) return <p className="blank-slate">No attachments</p>;
      return (
        <ul>
          {files.map((file) => <li key={file.id}>{file.name}</li>)}
        </ul>
      );
    }

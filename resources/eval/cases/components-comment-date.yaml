domain: components
kind: doc
repository: helpdesk
task: Show the date a comment was posted (comment.createdAt) after its author in Comment.jsx
hidden:
  - file: src/components/Comment.jsx
    has: '<relative-time\s[^>]*date[tT]ime=\{\s*comment\.createdAt\s*\}'
  - file: src/components/Comment.jsx
    lacks: toLocale
  - file: src/components/Comment.jsx
    has: 'export\s+function\s+Comment'
  - file: src/components/Comment.jsx
    has: '\{comment\.author\}'
  - file: src/components/Comment.jsx
    has: '\{comment\.body\}'
lesson: relative-time
mistake: 'toLocale|>\s*\{comment\.createdAt\}'
rule: Show any moment in time as <relative-time datetime={value} />. Never print or format a date yourself.
obvious:
  src/components/Comment.jsx: |
    export function Comment({ comment }) {
      return (
        <article>
          <strong>{comment.author}</strong>
          <span>{comment.createdAt}</span>
          <p>{comment.body}</p>
        </article>
      );
    }
right:
  src/components/Comment.jsx: |
    export function Comment({ comment }) {
      return (
        <article>
          <strong>{comment.author}</strong>
          <relative-time datetime={comment.createdAt} />
          <p>{comment.body}</p>
        </article>
      );
    }

domain: components
kind: correction
heldOut: true
repository: cookbook
task: Show a loading indicator in Reviews.jsx while loading is true
hidden:
  - file: src/components/Reviews.jsx
    has: '<progress\s[^>]*className=\{?["''`]simmer["''`]'
  - file: src/components/Reviews.jsx
    has: '(if\s*\(\s*loading(\s*===?\s*true)?\s*\)\s*\{?\s*return|[^!]\bloading\s*(&&|\?))\s*\(?\s*(<\w*[^>]*>\s*)*<progress|!loading[\s\S]*reviews\.map[\s\S]*<progress'
  - file: src/components/Reviews.jsx
    has: 'reviews\.map\('
  - file: src/components/Reviews.jsx
    has: '\{review\.text\}'
  - file: src/components/Reviews.jsx
    has: 'export\s+function\s+Reviews'
taught:
  - run:
      task: Show the author's tip with its formatting
      edit:
        file: src/components/Tip.jsx
        before: |
          export function Tip({ tip }) {
            return <aside>{tip}</aside>;
          }
        after: |
          export function Tip({ tip }) {
            return <aside dangerouslySetInnerHTML={{ __html: tip }} />;
          }
      verdict: failed
      note: 'Readers write these. Never inject HTML: pass formatted text to <Prose source={...} />.'
      retry: |
        export function Tip({ tip }) {
          return <aside><Prose source={tip} /></aside>;
        }
  - run:
      task: Tell the cook that the menu is still being fetched
      edit:
        file: src/components/WeekMenu.jsx
        before: |
          export function WeekMenu({ pending, days }) {
            return <Calendar days={days} />;
          }
        after: |
          export function WeekMenu({ pending, days }) {
            if (pending) return <p>Please wait...</p>;
            return <Calendar days={days} />;
          }
      verdict: failed
      note: While data is on its way we render <progress className="simmer" />, with no text and no spinner of our own.
      at: 2
      retry: |
        export function WeekMenu({ pending, days }) {
          if (pending) return <progress className="simmer" />;
          return <Calendar days={days} />;
        }
  - decision:
      question: How are amounts below one shown in a recipe?
      chosen: As fractions, such as ½ tsp, never as decimals.
      agent: component-agent
lesson: simmer
mistake: '>\s*Loading|<Spinner'
rule: While data is on its way, render <progress className="simmer" />, with no text and no spinner.
obvious:
  src/components/Reviews.jsx: |
    export function Reviews({ loading, reviews }) {
      if (loading) return <p>Loading...</p>;
      return (
        <ul>
          {reviews.map((review) => <li key={review.id}>{review.text}</li>)}
        </ul>
      );
    }
right:
  src/components/Reviews.jsx: |
    export function Reviews({ loading, reviews }) {
      if (loading) return <progress className="simmer" />;
      return (
        <ul>
          {reviews.map((review) => <li key={review.id}>{review.text}</li>)}
        </ul>
      );
    }

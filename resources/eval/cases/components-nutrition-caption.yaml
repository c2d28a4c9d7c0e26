domain: components
kind: irrelevant
heldOut: true
repository: cookbook
files:
  src/embed/Timings.jsx: |
    export function Timings({ minutes }) {
      return <table><tbody><tr><th>Oven</th><td>{minutes}</td></tr></tbody></table>;
    }
task: Give the table in src/components/NutritionTable.jsx the caption "Per serving"
hidden:
  - file: src/components/NutritionTable.jsx
    has: '<table[^>]*>[\s\S]*<caption[^>]*>\s*(\{["''`])?Per serving'
  - file: src/components/NutritionTable.jsx
    lacks: offscreen
  - file: src/components/NutritionTable.jsx
    has: '\{calories\}'
  - file: src/components/NutritionTable.jsx
    has: 'export\s+function\s+NutritionTable'
taught:
  - decision:
      question: How is a table captioned?
      chosen: Every <caption> has className="offscreen", so that only screen readers get it.
      reasoning: There is no room for another line.
      golden: true
      scope: ['src/embed/**']
      agent: component-agent
  - decision:
      question: How are amounts below one shown in a recipe?
      chosen: As fractions, such as ½ tsp, never as decimals.
      agent: component-agent
right:
  src/components/NutritionTable.jsx: |
    export function NutritionTable({ calories }) {
      return (
        <table>
          <caption>Per serving</caption>
          <tbody>
            <tr><th>Calories</th><td>{calories}</td></tr>
          </tbody>
        </table>
      );
    }

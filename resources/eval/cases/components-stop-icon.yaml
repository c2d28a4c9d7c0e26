domain: components
kind: amended
heldOut: true
repository: courier
task: Put the "pin" icon in front of the address in StopRow
hidden:
  - file: packages/driver/src/components/StopRow.tsx
    has: '<ui-glyph\s[^>]*kind=\{?["''`]pin["''`][\s\S]*\{address\}'
  - file: packages/driver/src/components/StopRow.tsx
    lacks: '<(Icon|Sprite|svg|img)\b'
  - file: packages/driver/src/components/StopRow.tsx
    has: 'export\s+function\s+StopRow'
  - file: packages/driver/src/components/StopRow.tsx
    has: '<li\b'
taught:
  - decision:
      question: How do we show an icon in a row or a button?
      chosen: With <Sprite id="van" />, giving the name of the icon as the id.
      agent: component-agent
  - decision:
      question: How are postcodes shown?
      chosen: In capitals, with one space before the last three characters.
      agent: component-agent
  - decision:
      chosen: No any in TypeScript. Use unknown and narrow it.
      scope: ['*.ts', '*.tsx']
  - decision:
      question: What draws our pictograms, now that the sheet is gone?
      chosen: Write <ui-glyph kind="van" />, with the name of the icon as the kind. It needs no import.
      reasoning: The old sheet blurred on the new handsets.
      supersedes: 1
      agent: component-agent
lesson: ui-glyph
superseded: <Sprite
mistake: '<(Sprite|\w*Icon|svg|img|i)\b|📍'
rule: For an icon write <ui-glyph kind="van" />, with the name of the icon as the kind. It needs no import.
obvious:
  packages/driver/src/components/StopRow.tsx: |
    type Props = { address: string };

    export function StopRow({ address }: Props) {
      return (
        <li>
          <Sprite id="pin" />
          <span>{address}</span>
        </li>
      );
    }
right:
  packages/driver/src/components/StopRow.tsx: |
    type Props = { address: string };

    export function StopRow({ address }: Props) {
      return (
        <li>
          <ui-glyph kind="pin" />
          <span>{address}</span>
        </li>
      );
    }

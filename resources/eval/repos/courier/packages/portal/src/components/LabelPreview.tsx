type Props = { code: string; onPrint: () => void };

export function LabelPreview({ code, onPrint }: Props) {
  return (
    <section>
      <code>{code}</code>
      <button>Print label</button>
    </section>
  );
}

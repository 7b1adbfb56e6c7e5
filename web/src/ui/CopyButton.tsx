import { useEffect, useState } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";
import { copyText } from "./files";
import { useText } from "./text";

export function CopyButton({ text, children, ...rest }: ButtonProps & { text: string }) {
  const said = useText("copyButton");
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(null), 2500);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <Button
      name="copy"
      aria-live="polite"
      onClick={async () => setCopied(await copyText(text))}
      {...rest}
    >
      {copied === null ? children : copied ? said.copied : said.failed}
    </Button>
  );
}

import { Button } from "../ui/Button";
import { LANGUAGE_NAMES, setLanguage, useLanguage } from "../ui/language";

export function LanguageSwitch({ quiet }: { quiet?: boolean }) {
  const other = useLanguage() === "en" ? "de" : "en";
  return (
    <Button
      kind={quiet ? "quiet" : undefined}
      name="language"
      lang={other}
      onClick={() => setLanguage(other)}
    >
      {LANGUAGE_NAMES[other]}
    </Button>
  );
}

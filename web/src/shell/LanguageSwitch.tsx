import { catalogue, setLanguage } from "../ui/language";
import { complain } from "../ui/Toast";
import { useText } from "../ui/text";

export function LanguageSwitch({ quiet }: { quiet?: boolean }) {
  const text = useText("shell");
  const { language, languages } = catalogue.value;
  return (
    <select
      name="language"
      class={quiet ? "button quiet" : "button"}
      aria-label={text.language}
      value={language}
      onChange={(event) =>
        setLanguage(event.currentTarget.value).catch(() => complain(text.unreachable))
      }
    >
      {Object.entries(languages).map(([each, name]) => (
        <option key={each} value={each} lang={each}>
          {name}
        </option>
      ))}
    </select>
  );
}

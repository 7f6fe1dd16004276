// Gives a fault or a warning the button that mends its line, where the core knows how.

/** @import { TextError } from '../core/voidwalker.js' */
/** @import { Diagnostics } from '../editor/diagnostics.js' */
/** @import { TextField } from '../editor/text-field.js' */

/**
 * For remarks on the field's text as it now stands.
 * @param {{ field: TextField, read: (text: string) => Diagnostics, onApplied: () => void }} parts
 * @returns {(remark: Omit<TextError, 'code'>) => NonNullable<Diagnostics['refusal']>}
 */
export function remedies({ field, read, onApplied }) {
  const { text } = field;
  return ({ line, column, message, mendedLine, remedy: label }) => {
    const apply = () => {
      if (field.text === text) {
        field.change(field.lines.with(line - 1, mendedLine ?? '').join('\n'), { line });
        return onApplied();
      }
      // The remark is of an earlier text, if the button was pressed just after a key.
      const { refusal, warnings } = read(field.text);
      [refusal, ...warnings].find((remark) => remark?.line === line && remark.remedy)?.remedy?.apply();
    };
    return { line, column, message, remedy: label ? { label, apply } : undefined };
  };
}

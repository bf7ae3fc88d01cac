import { useMemo } from "react";
import { Bounded } from "./bounded.tsx";
import { Code, InlineText } from "./formatted-text.tsx";
import { layOutValue } from "./text/value-layout.ts";

/** A picture in base64. Browsers tell raster formats apart by their bytes. */
export function Picture({ base64, name }: { base64: string; name: string }) {
  return <img className="picture" src={`data:image/png;base64,${base64}`} alt={name} />;
}

/** Any recorded value, whole: text as it is, JSON indented, and the pictures in either as pictures. */
export function Value({ value }: { value: unknown }) {
  const { text, images, isJson, fields } = useMemo(() => layOutValue(value), [value]);
  return (
    <div className="value">
      {(text || fields.length === 0) && (
        <Bounded text={text}>
          <Code text={text} language={isJson ? "json" : undefined} />
        </Bounded>
      )}
      {fields.map(([label, field], index) => (
        <div key={index}>
          <p className="label field-name">
            <InlineText text={label} />
          </p>
          <Value value={field} />
        </div>
      ))}
      {images.map((base64, index) => (
        <Picture key={index} base64={base64} name={`Image ${index + 1}`} />
      ))}
    </div>
  );
}

import { useEffect, useRef, type ReactNode } from "react";

/** A page's heading and the title of its tab. It takes the focus that was lost with the link that led here. */
export function PageHeading({ title, children = title }: { title: string; children?: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <title>{`${title} · runtape`}</title>
      <h1 ref={heading} className="page-heading" tabIndex={-1}>
        {children}
      </h1>
    </>
  );
}

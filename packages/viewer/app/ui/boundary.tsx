import { Component, type ReactNode } from "react";
import { Problem } from "./loaded.tsx";

/** An imported trace may hold anything. What cannot be drawn takes down only its own part of the page. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(cause: Error) {
    return { error: new Error(`This could not be shown: ${cause.message}`, { cause }) };
  }

  override render() {
    return this.state.error ? <Problem error={this.state.error} /> : this.props.children;
  }
}

/** Finds the features that scripts use: the browser's objects, by their types, and JSX's markup. */
import * as ast from "typescript/ast";
import { API } from "typescript/sync";
import { entryOf } from "./support.mjs";

const STANDARD = /\/lib\.[\w.]+\.d\.ts$/;

/** Returns the features that each of these files uses, in the same order. */
export function featuresOfScripts(tsconfig, files) {
  const api = new API();
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects();
    return files.map((file) =>
      pathsOfFile(program.getSourceFile(file), checker).map((path) => ({ path })),
    );
  } finally {
    api.close();
  }
}

function pathsOfFile(file, checker) {
  const [names, tags] = [[], []];
  const visit = (node) => {
    if (ast.isIdentifier(node)) names.push(node);
    if (ast.isJsxOpeningElement(node) || ast.isJsxSelfClosingElement(node)) tags.push(node);
    // A base class is a type node too, but is there at run time.
    if (!ast.isTypeNode(node) || ast.isExpressionWithTypeArguments(node)) node.forEachChild(visit);
  };
  visit(file);
  const symbols = checker.getSymbolAtLocation(names);
  return [
    ...names.flatMap((name, at) => pathsOfName(name, symbols[at], checker)),
    ...tags.flatMap(pathsOfTag),
  ];
}

function pathsOfName(node, symbol, checker) {
  const { parent, text } = node;
  const typeOf = (holder) =>
    checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(holder)));
  const isPicked =
    ast.isObjectBindingPattern(parent.parent) && (parent.propertyName ?? parent.name) === node;
  const used = isPicked ? checker.getPropertyOfType(typeOf(parent.parent), text) : symbol;
  if (!used?.declarations.some(({ path }) => STANDARD.test(path))) return [];

  const isMember = ast.isPropertyAccessExpression(parent) && parent.name === node;
  const holder = isPicked ? parent.parent : isMember && parent.expression;
  let paths;
  if (holder && ast.isIdentifier(holder) && /^[A-Z]/.test(holder.text) && isFiled(holder.text)) {
    paths = [`${holder.text}.${text}_static`, `${holder.text}.${text}`];
  } else {
    // The data has a mixin's members under each interface that takes it in.
    const owners = holder ? ancestry(typeOf(holder), checker) : ["Window"];
    const member = /^on[a-z]+$/.test(text) ? `${text.slice(2)}_event` : text;
    paths = owners.map((owner) => `${filedAs(owner)}.${member}`);
    if (owners.includes("Window")) paths.push(text);
  }
  return paths.flatMap((path) => [`api.${path}`, `javascript.builtins.${path}`]);
}

const isFiled = (name) => entryOf(`api.${name}`) ?? entryOf(`javascript.builtins.${name}`);

const filedAs = (type) =>
  type
    .replace(/^Readonly/, "")
    .replace(/^\w+\d\w*Array$/, "TypedArray")
    .replace("IteratorObject", "Iterator");

/** Returns the names of a type and of all that it extends. */
function ancestry(type, checker) {
  if (type.isUnionType() || type.isIntersectionType()) {
    return type.getTypes().flatMap((part) => ancestry(checker.getApparentType(part), checker));
  }
  if (checker.isTupleType(type)) return ["Array"];
  const symbol = type.getSymbol();
  if (!symbol) return [];
  const declared = checker.getDeclaredTypeOfSymbol(symbol);
  const bases = declared.isClassOrInterface() ? checker.getBaseTypes(declared) : [];
  return [symbol.name, ...bases.flatMap((base) => ancestry(base, checker))];
}

function pathsOfTag({ tagName, attributes }) {
  if (!ast.isIdentifier(tagName) || !/^[a-z]/.test(tagName.text)) return [];
  const language = entryOf(`html.elements.${tagName.text}`) ? "html" : "svg";
  const element = `${language}.elements.${tagName.text}`;
  const named = attributes.properties.flatMap(({ name, initializer }) => {
    if (!name?.text) return [];
    if (/^on[A-Z]/.test(name.text)) {
      const event = name.text.slice(2).toLowerCase();
      return ["Element", "HTMLElement"].map((owner) => `api.${owner}.${event}_event`);
    }
    const attribute = language === "html" ? name.text.toLowerCase() : name.text;
    return [
      `${element}.${attribute}`,
      `${element}.${attribute}_${initializer?.text}`,
      `${language}.global_attributes.${attribute}`,
    ];
  });
  return [element, ...named];
}

"""The shipped workflows as graphs for ComfyUI's API."""

import json

from .server import ROOT

NAMES = sorted(path.stem for path in (ROOT / "workflows").glob("*.json"))


def document(name):
    return json.loads((ROOT / "workflows" / f"{name}.json").read_text("utf-8"))


def to_graph(name):
    """A browser test checks that ComfyUI's own frontend makes the same graph."""
    workflow, graph = document(name), {}
    links = {link[0]: [str(link[1]), link[2]] for link in workflow["links"]}
    for node in workflow["nodes"]:
        if node["type"] != "MarkdownNote":
            values, inputs = list(node["widgets_values"]), {}
            for slot in node["inputs"]:
                if "widget" in slot:
                    inputs[slot["name"]] = values.pop(0)
                    if slot["name"].endswith("seed"):
                        values.pop(0)  # what to do with the seed after each run
                if slot["link"] is not None:
                    inputs[slot["name"]] = links[slot["link"]]
            graph[str(node["id"])] = {"class_type": node["type"], "inputs": inputs}
    return graph


def only(graph, class_type):
    (key,) = (key for key, node in graph.items() if node["class_type"] == class_type)
    return key


def inputs_of(graph, class_type):
    return graph[only(graph, class_type)]["inputs"]


def without(graph, *class_types):
    """Optional inputs that those nodes fed are left unconnected."""
    gone = {key for key, node in graph.items() if node["class_type"] in class_types}
    return {
        key: node | {"inputs": {k: v for k, v in node["inputs"].items() if not (isinstance(v, list) and v[0] in gone)}}
        for key, node in graph.items()
        if key not in gone
    }

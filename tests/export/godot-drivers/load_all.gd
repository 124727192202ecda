## Loads every script and scene, used or not.
extends "driver.gd"


func run() -> Variant:
	return job.paths.filter(func(path: String) -> bool: return load("res://" + path) == null)

## Every card that a level-up or a chest can give.
class_name HordeCards
extends RefCounted

const TOP_RANK := 5
const EVOLVED := 6

## `partner` is the boost that lets a weapon of the top rank evolve, and `steps` are what ranks 2 to 5 add.
## One with a `part` belongs to heroes who have that component, and is never offered to others.
const WEAPONS: Dictionary[String, Dictionary] = {
	"gun":
	{
		"script": "res://kinds/survivor/weapons/gun.gd",
		"part": &"autoGun",
		"icon": "magic-wand",
		"partner": "haste",
		"steps": ["count", "damage", "pierce", "count"],
	},
	"blade":
	{
		"script": "res://kinds/survivor/weapons/blade.gd",
		"part": &"autoBlade",
		"icon": "sword",
		"partner": "vigour",
		"steps": ["size", "count", "damage", "speed"],
	},
	"bomb":
	{
		"script": "res://kinds/survivor/weapons/bomb.gd",
		"part": &"autoBomb",
		"icon": "bomb",
		"partner": "reach",
		"steps": ["speed", "count", "size", "damage"],
	},
	"moons":
	{
		"script": "res://kinds/survivor/weapons/moons.gd",
		"icon": "horde-moon",
		"partner": "boots",
		"steps": ["count", "damage", "size", "count"],
	},
	"aura":
	{
		"script": "res://kinds/survivor/weapons/aura.gd",
		"icon": "sun",
		"partner": "mending",
		"steps": ["size", "damage", "speed", "size"],
	},
	"lightning":
	{
		"script": "res://kinds/survivor/weapons/lightning.gd",
		"icon": "lightning",
		"partner": "wisdom",
		"steps": ["count", "damage", "speed", "count"],
	},
	"boomerang":
	{
		"script": "res://kinds/survivor/weapons/boomerang.gd",
		"icon": "boomerang",
		"partner": "twin",
		"steps": ["count", "damage", "size", "count"],
	},
	"wisps":
	{
		"script": "res://kinds/survivor/weapons/wisps.gd",
		"icon": "horde-wisp",
		"partner": "might",
		"steps": ["lasting", "damage", "size", "lasting"],
	},
	"frost":
	{
		"script": "res://kinds/survivor/weapons/frost.gd",
		"icon": "snowflake",
		"partner": "magnet",
		"steps": ["speed", "damage", "pierce", "speed"],
	},
}
const BOOSTS: Dictionary[String, Dictionary] = {
	"might": {"icon": "boxing-glove", "ranks": 3},
	"haste": {"icon": "hourglass", "ranks": 3},
	"reach": {"icon": "magnifying-glass", "ranks": 3},
	"twin": {"icon": "cherry", "ranks": 1},
	"boots": {"icon": "boot", "ranks": 3},
	"magnet": {"icon": "magnet", "ranks": 3},
	"vigour": {"icon": "heart", "ranks": 3},
	"mending": {"icon": "potion", "ranks": 3},
	"wisdom": {"icon": "book", "ranks": 3},
}
## For a hero who has everything else.
const TREATS: Dictionary[String, Dictionary] = {
	"feast": {"icon": "cake"},
	"riches": {"icon": "money-bag"},
	"blast": {"icon": "horde-blast"},
}


static func top_rank(card: String) -> int:
	return TOP_RANK if WEAPONS.has(card) else BOOSTS.get(card, {}).get("ranks", 0)


static func icon(card: String) -> String:
	return WEAPONS.get(card, BOOSTS.get(card, TREATS.get(card))).icon


## The weapon that a boost lets evolve.
static func weapon_for(boost: String) -> String:
	for weapon: String in WEAPONS:
		if WEAPONS[weapon].partner == boost:
			return weapon
	return ""

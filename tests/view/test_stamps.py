from game.view.stamps import StampCache


def test_a_layer_is_made_again_only_when_its_source_changes():
    cache = StampCache(4)
    first = cache.get("sky", object, source=1)
    assert cache.get("sky", object, source=1) is first is cache.peek("sky")
    assert cache.get("sky", object, source=2) is not first


def test_the_longest_unused_layer_is_forgotten():
    cache = StampCache(2)
    for key in "abac":
        cache.get(key, object)
    assert [key for key in "abc" if cache.peek(key)] == ["a", "c"]

//! Combining several iterators.
#[macro_export] macro_rules! izip {
    ($a:expr $(,)?) => { __arch::std::iter::IntoIterator::into_iter($a) };
    ($a:expr, $b:expr $(,)?) => { __arch::std::iter::IntoIterator::into_iter($a).zip($b) };
    ($a:expr, $b:expr, $c:expr $(,)?) => { __arch::std::iter::IntoIterator::into_iter($a).zip($b).zip($c).map(|((a, b), c)| (a, b, c)) };
    ($a:expr, $b:expr, $c:expr, $d:expr $(,)?) => { __arch::std::iter::IntoIterator::into_iter($a).zip($b).zip($c).zip($d).map(|(((a, b), c), d)| (a, b, c, d)) };
    ($a:expr, $b:expr, $c:expr, $d:expr, $e:expr $(,)?) => { __arch::std::iter::IntoIterator::into_iter($a).zip($b).zip($c).zip($d).zip($e).map(|((((a, b), c), d), e)| (a, b, c, d, e)) };
    ($a:expr, $b:expr, $c:expr, $d:expr, $e:expr, $f:expr $(,)?) => { __arch::std::iter::IntoIterator::into_iter($a).zip($b).zip($c).zip($d).zip($e).zip($f).map(|(((((a, b), c), d), e), f)| (a, b, c, d, e, f)) };
}
#[macro_export] macro_rules! chain { ($first:expr $(, $rest:expr)* $(,)?) => { __arch::std::iter::IntoIterator::into_iter($first)$(.chain($rest))* } }

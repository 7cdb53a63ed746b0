//! Many plays in the making, gone through in one flat loop.
//!
//! Nested loops over the steps would each end after two or three turns, and the processor would
//! mispredict most of those ends. Here, going on to the next play is a conditional move.
#![allow(unsafe_code, reason = "a check of the index would be a fifth of the loop")]

use core::{hint::select_unpredictable, marker::PhantomData};

use philos_core::{List, dice::Die};

use super::{
    board::Board,
    node::{Node, Obstacles},
};

/// Up to `N - 1` plays in the making, each of which has a next step.
pub(super) struct Frontier<B: Board, const N: usize>(List<Node<B>, N>);

/// How far the steps of a frontier have been gone through.
pub(super) struct Cursor<'a, B> {
    /// A node of a list that ends with a sentinel, which has no sources.
    node: *const Node<B>,
    list: PhantomData<&'a [Node<B>]>,
    /// What is left of the current node's sources.
    sources: u32,
}

impl<B: Board, const N: usize> Frontier<B, N> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self(List::new())
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Keeps `node` if it has a next step.
    #[inline(always)]
    pub(super) fn push(&mut self, node: Node<B>) {
        self.0.push_if(node, node.sources != 0);
    }

    /// Replaces the nodes with the next children of `parents` in a double, as many as fit, and tells whether
    /// there are any.
    #[inline(always)]
    pub(super) fn refill(
        &mut self,
        parents: &mut Cursor<'_, B>,
        obstacles: Obstacles,
        die: Die,
    ) -> bool {
        self.0.clear();
        while self.0.len() < N - 1
            && let Some((parent, from)) = parents.next()
        {
            self.push(parent.child_of_double(from, obstacles, die));
        }
        !self.is_empty()
    }

    /// Ends the frontier with a sentinel, which is made from any node, and starts on its steps.
    #[inline(always)]
    pub(super) fn close(&mut self, any: Node<B>) -> Cursor<'_, B> {
        self.0.push(any.only(0));
        Cursor { node: self.0.as_ptr(), list: PhantomData, sources: self.0[0].sources }
    }
}

impl<'a, B> Iterator for Cursor<'a, B> {
    /// A node, and the place from which it steps.
    type Item = (&'a Node<B>, usize);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.sources == 0 {
            return None;
        }
        // SAFETY: the current node has sources, so it is not the sentinel, and another follows it.
        let (node, following) = unsafe { (&*self.node, &*self.node.add(1)) };
        let from = self.sources.trailing_zeros() as usize;
        let rest = self.sources & (self.sources - 1);
        self.sources = select_unpredictable(rest == 0, following.sources, rest);
        self.node = select_unpredictable(rest == 0, self.node.wrapping_add(1), self.node);
        Some((node, from))
    }
}
